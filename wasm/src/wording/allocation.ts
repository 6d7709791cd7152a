import { formatCount, formatFixed, formatSigned } from "../format.js";
import type { AllocationHeading, AllocationResult, EntityResult } from "../kinds/allocation.js";
import type { Interval, Spread } from "../kinds/study.js";

export function describeTable({ data }: AllocationHeading): string {
  const table = `${formatCount(data.entities)} ${data.simulated ? "simulated " : ""}entities from ${data.name}`;
  return `${table}${data.credit && ` (${data.credit})`}.${data.simulated ? " They are not history." : ""}`;
}

export function formatDiscrepancy(percent: number | null | undefined, digits = 0): string {
  return typeof percent === "number" ? `${formatSigned(percent, digits)}%` : "not defined";
}

export function formatDiscrepancies([low, high]: Interval): string {
  return `${formatSigned(low, 0)} to ${formatDiscrepancy(high)}`;
}

export interface Headline {
  share: number;
  discrepancy: number | null;
  shares?: Spread;
  discrepancies?: Spread;
}

export function inSample({ share, discrepancy, spread }: EntityResult): Headline {
  return {
    share,
    discrepancy,
    shares: spread?.share,
    discrepancies: spread?.discrepancy ?? undefined,
  };
}

/** An entity's figures by the fit that did not see it, or the only ones where nothing is fitted. */
export function heldOut(entity: EntityResult): Headline {
  const { held_out_share: share, held_out_discrepancy: discrepancy = null, spread } = entity;
  if (share === undefined) return inSample(entity);
  return {
    share,
    discrepancy,
    shares: spread?.held_out_share,
    discrepancies: spread?.held_out_discrepancy ?? undefined,
  };
}

export function describeError({ error }: AllocationResult): string {
  const inAll = formatFixed(error.in_sample);
  return error.held_out === null
    ? `The mean error is ${inAll} points.`
    : `The mean error is ${formatFixed(error.held_out)} points held out, and ${inAll} in sample.`;
}

export function describeDraws({ draws, refitted, folds, seed }: AllocationResult): string {
  if (draws === 0) return "There are no intervals, since nothing was drawn.";
  const weights = refitted
    ? ", with the weights fitted again in each"
    : ", with the weights held fixed";
  return `Intervals hold 95% of ${formatCount(draws)} draws of the table${folds > 0 ? weights : ""} (seed ${String(seed)}). They leave out the error of the model itself.`;
}
