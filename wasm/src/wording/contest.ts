import { formatFixed, formatList, formatSigned } from "../format.js";
import type {
  CheckedClaim,
  ContestHeading,
  ContestSide,
  FlipResult,
  FoughtBattle,
  WarResult,
} from "../kinds/contest.js";

export function describeTables({ data }: ContestHeading): string {
  return `From ${data.name}${data.credit && ` (${data.credit})`}.${data.simulated ? " They are not history." : ""}`;
}

/** To a tenth of a point, since these chances lie close together. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  return chance >= 0.9995 && chance < 1 ? ">99.9%" : `${formatFixed(100 * chance, 1)}%`;
}

export function formatGap(gap: number | null): string {
  return gap === null ? "not defined" : `${formatSigned(100 * gap, 1)}%`;
}

export function describeSide({ faction, commander }: ContestSide): string {
  return `${faction} under ${commander}`;
}

export function describeSides({ attacker, defender }: FoughtBattle): string {
  return `${describeSide(attacker)} against ${describeSide(defender)}`;
}

/** With more digits than were printed, unless sampling error swamps them. */
export function formatRecomputed({ recomputed, percent, decimals, error }: CheckedClaim): string {
  const digits = Math.min(decimals + (error === null ? (percent ? 1 : 2) : 0), 12);
  const format = (value: number): string => formatFixed(percent ? 100 * value : value, digits);
  return `${format(recomputed)}${percent ? "%" : ""}${error === null ? "" : ` ± ${format(error)}`}`;
}

export function describePlain({ plain }: WarResult): string {
  if (!plain) return "";
  return `By the battle formula alone, the same change moves one battle from ${formatChance(plain.before)} to ${formatChance(plain.after)}.`;
}

export function describeFlip({ links, together }: FlipResult): string {
  const times = (multiple: number): string => `${formatFixed(multiple, 1)} times`;
  const alone = links.flatMap(({ title, flips_at: flip }) =>
    flip === null ? [] : [`“${title}” at ${times(flip)}`],
  );
  const all =
    together.flips_at === null
      ? "The chance does not pass one half at any strength of all links that was tried."
      : `The chance passes one half when all links are ${times(together.flips_at)} as strong.`;
  return `${all} ${alone.length > 0 ? `Alone, these take it there: ${formatList(alone)}.` : "No link alone takes it there."}`;
}
