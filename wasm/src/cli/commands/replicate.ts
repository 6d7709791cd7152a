import type { Ledger } from "../../kinds/claims.js";
import { replicate, REPLICATIONS } from "../../replicate.js";
import { countVerdicts, formatComputed, formatPublished } from "../../wording/claims.js";
import type { Command } from "../command.js";
import { loadStudy } from "../files.js";
import { ProgressLine } from "../progress.js";
import { align } from "../text/layout.js";

function formatLedger({ study, claims, left_out: leftOut }: Ledger): string {
  if (claims.length === 0) return `${study.title} has no claims.`;
  const rows = claims.map((claim) => [
    claim.claim,
    formatPublished(claim),
    formatComputed(claim),
    claim.verdict ?? "",
  ]);
  const [head, ...lines] = align([["Claim", "Published", "Computed", "Verdict"], ...rows]);
  // Neighbours that share a note have it once, after the last.
  const noted = lines.flatMap((line, index) => {
    const note = claims[index]?.note;
    return note && note !== claims[index + 1]?.note ? [line, `    ${note}`] : [line];
  });
  const omissions = leftOut.map(({ what, why }) => `Left out: ${what}. ${why}`);
  return [study.title, "", head, ...noted, "", ...omissions].join("\n").trimEnd();
}

export const replicateClaims: Command = {
  name: "replicate",
  takesMore: true,
  texts: [],
  help: `cliolab replicate [STUDY ...]
  Computes each figure that the sources printed, and gives a verdict on it.
  By default, those of ${REPLICATIONS.join(", ")}.`,

  async run(args, lab) {
    const names = args.more.length > 0 ? args.more : REPLICATIONS;
    const ledgers: Ledger[] = [];
    const progress = new ProgressLine();
    try {
      for (const name of names) {
        const onProgress = (done: number): void => {
          progress.show((ledgers.length + done) / names.length);
        };
        ledgers.push(await replicate(lab, await loadStudy(lab, name), { onProgress }));
      }
    } finally {
      progress.clear();
    }
    const claims = ledgers.flatMap(({ study, claims: own }) =>
      own.map((claim) => ({ study: study.name, ...claim })),
    );
    const leftOut = ledgers.flatMap(({ study, left_out: parts }) =>
      parts.map((part) => ({ study: study.name, ...part })),
    );
    const counts = countVerdicts(claims).map(([verdict, count]) => `${verdict}: ${String(count)}`);
    return {
      json: { claims, left_out: leftOut },
      text: () => [...ledgers.map(formatLedger), `In all, ${counts.join("; ")}.`].join("\n\n\n"),
    };
  },
};
