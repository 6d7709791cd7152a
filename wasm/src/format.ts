/** Numbers and lists as the page and the command line write them. */

/** Making a format takes far longer than using one, and the first loads the locale's data. */
let whole: Intl.NumberFormat | undefined;
let list: Intl.ListFormat | undefined;
const significant: Intl.NumberFormat[] = [];

function toDigits(value: number, digits: number): string {
  significant[digits] ??= new Intl.NumberFormat("en", { maximumSignificantDigits: digits });
  return significant[digits].format(value);
}

export function formatCount(count: number): string {
  return (whole ??= new Intl.NumberFormat("en", { maximumFractionDigits: 0 })).format(count);
}

export function formatExact(value: number): string {
  return toDigits(value, 6);
}

export function formatFixed(value: number, digits = 2): string {
  return value
    .toFixed(digits)
    .replace(/^-(?=[0.]+$)/, "")
    .replace("-", "−");
}

export function formatSigned(value: number, digits = 2): string {
  return formatFixed(value, digits).replace(/^(?=.*[1-9])(?=\d)/, "+");
}

export function formatSignificant(value: number, digits = 3): string {
  return toDigits(value, digits).replace("-", "−");
}

/** Never rounds to a certainty that the runs did not give. */
export function formatPercent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  return share >= 0.995 && share < 1 ? ">99%" : `${formatCount(100 * share)}%`;
}

export function formatList(items: string[]): string {
  return (list ??= new Intl.ListFormat("en-GB")).format(items);
}

export function formatInterval([low, high]: [number, number]): string {
  return `${formatFixed(low)} to ${formatFixed(high)}`;
}
