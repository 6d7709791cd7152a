import type { EmbedChange, EmbedElement, EmbedState } from "../../wasm/src/embed.js";
import { pack, unpack } from "../state/packing.js";

/** The run-time interface of SCORM 1.2. Every argument and answer is text. */
interface Platform {
  LMSInitialize(empty: ""): string;
  LMSGetValue(key: string): string;
  LMSSetValue(key: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

const MOST_SUSPENDED_CHARACTERS = 4096;
const MOST_RESPONSE_CHARACTERS = 255;
/** So that a slider does not call the platform's server at every step. */
const COMMIT_PAUSE_MS = 1000;

function platformAbove(start: Window | null): Platform | undefined {
  for (let view = start; view; view = view.parent === view ? null : view.parent) {
    try {
      const { API } = view as Window & { API?: Platform };
      if (API) return API;
    } catch {
      // A window of another origin cannot be the platform's.
    }
  }
  return undefined;
}

export function findPlatform(): Platform | undefined {
  return platformAbove(window) ?? platformAbove(window.opener as Window | null);
}

/** As HHHH:MM:SS. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** The student's own changes, or if the platform has no room for them, only the progress. */
async function suspended(start: EmbedState, now: EmbedState): Promise<string> {
  const { guess, step, preset, view } = now;
  const isAtStart = JSON.stringify(start.changes) === JSON.stringify(now.changes);
  const changes = isAtStart ? undefined : now.changes;
  const whole = await pack(JSON.stringify({ guess, step, preset, changes, view }));
  return whole.length <= MOST_SUSPENDED_CHARACTERS ? whole : pack(JSON.stringify({ guess, step }));
}

async function resume(embed: EmbedElement, saved: string): Promise<void> {
  const state = JSON.parse(await (await unpack(saved)).text()) as EmbedChange;
  await embed.set({ ...state, replace: true });
}

export async function reportToPlatform(embed: EmbedElement, platform: Platform): Promise<void> {
  platform.LMSInitialize("");
  const status = "cmi.core.lesson_status";
  if (platform.LMSGetValue(status) === "not attempted") platform.LMSSetValue(status, "incomplete");
  platform.LMSSetValue("cmi.core.exit", "suspend");
  let timer: number | undefined;
  let isOver = false;
  addEventListener("pagehide", () => {
    if (isOver) return;
    isOver = true;
    clearTimeout(timer);
    platform.LMSSetValue("cmi.core.session_time", timespan(performance.now()));
    platform.LMSCommit("");
    platform.LMSFinish("");
  });
  const record = (key: string, value: string, pause: number): void => {
    if (isOver) return;
    platform.LMSSetValue(key, value);
    clearTimeout(timer);
    timer = window.setTimeout(() => platform.LMSCommit(""), pause);
  };
  embed.addEventListener("cliolab-complete", () => {
    record(status, "completed", 0);
  });

  const start = await embed.get();
  const saved = platform.LMSGetValue("cmi.suspend_data");
  // What an earlier version of the lesson saved may not fit this one, which then starts afresh.
  if (saved) await resume(embed, saved).catch(() => undefined);
  let saving = Promise.resolve();
  for (const name of ["change", "guess", "step"] as const) {
    embed.addEventListener(`cliolab-${name}`, ({ detail }) => {
      saving = saving.then(async () => {
        const pause = name === "change" ? COMMIT_PAUSE_MS : 0;
        record("cmi.suspend_data", await suspended(start, detail), pause);
      });
    });
  }
  embed.addEventListener("cliolab-guess", ({ detail: { guess } }) => {
    const key = `cmi.interactions.${platform.LMSGetValue("cmi.interactions._count") || "0"}`;
    platform.LMSSetValue(`${key}.id`, "guess");
    platform.LMSSetValue(`${key}.type`, typeof guess === "number" ? "numeric" : "fill-in");
    record(`${key}.student_response`, String(guess).slice(0, MOST_RESPONSE_CHARACTERS), 0);
  });
}
