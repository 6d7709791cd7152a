import { assetNames, readAsset, workerScripts } from "#assets";
import type { AnalysisName, Dataset, StudyRequest } from "../../wasm/src/analyses.js";
import { Lab, type LabOptions } from "../../wasm/src/lab.js";
import { BrowserWorkers } from "../../wasm/src/threads/browser.js";

const TOOLS: AnalysisName[] = ["game", "dag", "parse", "claims"];
const IDLE_MS = 60_000;
/** A guest on somebody's page takes less, and gives it back sooner. */
const GUEST = { workers: 2, idleMs: 5000 };

/** By kind of study, whether all figures so far can do with its lean module. */
const leanKinds = new Map<string, boolean>();

export function expectFigure(kind: string, isLean: boolean): void {
  leanKinds.set(kind, isLean && (leanKinds.get(kind) ?? true));
}

function modulesFor(analysis: AnalysisName, { study }: Partial<StudyRequest>): string[] {
  const kind = TOOLS.includes(analysis) ? "toolbox" : (study?.kind ?? "");
  const names = [...(leanKinds.get(kind) ? [`${kind}-lean`] : []), kind, "engine"];
  return names.filter((name) => assetNames.includes(`${name}.wasm`));
}

function publicDatasets(): LabOptions["datasets"] {
  const files = assetNames.filter((file) => file.endsWith(".json") && !file.startsWith("land-"));
  return Object.fromEntries(
    files.map((file) => {
      let loading: Promise<Dataset> | undefined;
      const read = async (): Promise<Dataset> => {
        try {
          return (await (await readAsset(file)).json()) as Dataset;
        } catch (error) {
          loading = undefined;
          throw error;
        }
      };
      return [file.replace(/\.json$/, ""), () => (loading ??= read())];
    }),
  );
}

/** Starts the engine in a browser. It fetches the parts that its jobs need. */
export function createLab(options: LabOptions = {}, idleMs = IDLE_MS): Lab {
  const workers = new BrowserWorkers(workerScripts);
  return new Lab(
    {
      processors: navigator.hardwareConcurrency || 2,
      spawn: workers.spawn,
      isSerial: () => workers.isSerial,
      modulesFor,
      readModule: async (name) => (await readAsset(`${name}.wasm`)).arrayBuffer(),
      idleMs,
    },
    { ...options, datasets: options.datasets ?? publicDatasets() },
  );
}

let lab: Lab | undefined;

/** All widgets on a page share one engine and its workers. */
export function sharedLab(): Lab {
  if (lab) return lab;
  if (import.meta.env.CLIOLAB_GUEST) {
    const workers = Math.min(navigator.hardwareConcurrency || 2, GUEST.workers);
    return (lab = createLab({ workers }, GUEST.idleMs));
  }
  lab = createLab();
  lab.warmUp();
  return lab;
}
