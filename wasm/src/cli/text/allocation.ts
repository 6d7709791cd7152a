import { formatFixed, formatSignificant } from "../../format.js";
import type { AllocationResult } from "../../kinds/allocation.js";
import {
  describeDraws,
  describeError,
  describeTable,
  formatDiscrepancies,
  formatDiscrepancy,
  type Headline,
  heldOut,
  inSample,
} from "../../wording/allocation.js";
import { align, noteLines } from "./layout.js";

function formatShare(percent: number): string {
  return Math.abs(percent) < 1 ? formatSignificant(percent, 2) : formatFixed(percent, 1);
}

function cells(
  { share, discrepancy, shares, discrepancies }: Headline,
  withIntervals: boolean,
): string[] {
  const ofShare =
    withIntervals && shares ? ` (${shares.interval.map(formatShare).join(" to ")})` : "";
  const ofDiscrepancy =
    withIntervals && discrepancies ? ` (${formatDiscrepancies(discrepancies.interval)})` : "";
  return [formatShare(share) + ofShare, formatDiscrepancy(discrepancy, 1) + ofDiscrepancy];
}

function indicatorLines({ focus }: AllocationResult): string[] {
  const lines = Object.values(focus.indicators).map(({ title, value, spread }) => {
    const interval = spread
      ? ` (${spread.interval.map((end) => formatFixed(end)).join(" to ")})`
      : "";
    return `  ${title}: ${value === null ? "not defined" : formatFixed(value)}${interval}`;
  });
  return lines.length > 0
    ? ["", `Assumed by the study to follow from the discrepancy of ${focus.name}:`, ...lines]
    : [];
}

export function formatAllocation(result: AllocationResult): string {
  const isFitted = result.folds > 0;
  const header = isFitted
    ? ["Held out, %", "Discrepancy", "In sample, %", "Discrepancy"]
    : ["Projected, %", "Discrepancy"];
  const rows = result.entities.map((entity) => [
    entity.name,
    formatShare(entity.outcome),
    ...cells(heldOut(entity), true),
    ...(isFitted ? cells(inSample(entity), false) : []),
  ]);
  const weights = result.factors.map(({ title, weight }) => `${title} ${formatFixed(weight, 3)}`);
  return [
    `${result.study.title}: ${describeTable(result)}`,
    ...noteLines(result.notes),
    "",
    ...align([["Entity", "Actual, %", ...header], ...rows]),
    ...indicatorLines(result),
    "",
    `Weights: ${weights.join(", ")}.`,
    `${describeError(result)} Projected shares add up to ${formatFixed(result.total, 1)}.`,
    ...(isFitted
      ? ["A held-out share comes from weights that were fitted without that entity."]
      : []),
    describeDraws(result),
    "A discrepancy is a gap between a model and the record. It may well be the model's fault.",
  ].join("\n");
}
