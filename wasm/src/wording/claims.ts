import { formatFixed, formatSigned } from "../format.js";
import type { ClaimVerdict, JudgedClaim } from "../kinds/claims.js";

export const VERDICTS: Record<ClaimVerdict, string> = {
  reproduced: "The paper’s own method and data give the printed figure.",
  "within sampling error": "The figure came from random trials, and ours lies within their error.",
  "needs inputs the paper omits":
    "We get the figure, but only with formulas or values from the authors’ program.",
  "does not follow": "Neither the paper nor its program gives the figure.",
  "other data": "The source’s data or machine are not to be had, so ours is no test of it.",
};

export function formatPublished({ bound, printed }: JudgedClaim): string {
  return bound ? `${bound} ${printed}` : printed;
}

/** With more digits than was printed. */
export function formatComputed({ computed, error, printed, decimals }: JudgedClaim): string {
  if (computed === null) return "–";
  const least = Math.abs(computed) < 10 ? 2 : 1;
  const digits =
    decimals === 0 && Number.isInteger(computed) ? 0 : Math.min(Math.max(decimals + 1, least), 12);
  const figure = (printed.startsWith("+") ? formatSigned : formatFixed)(computed, digits);
  const grouped = printed.includes(",") ? figure.replace(/\d(?=(\d{3})+(\.|$))/g, "$&,") : figure;
  const doubt = error && error >= 0.5 * 10 ** -digits ? ` ± ${formatFixed(error, digits)}` : "";
  return `${grouped}${printed.endsWith("%") ? "%" : ""}${doubt}`;
}

export function countVerdicts(claims: JudgedClaim[]): [ClaimVerdict, number][] {
  return (Object.keys(VERDICTS) as ClaimVerdict[]).map((verdict) => [
    verdict,
    claims.filter((claim) => claim.verdict === verdict).length,
  ]);
}
