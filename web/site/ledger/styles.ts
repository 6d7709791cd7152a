import { css } from "lit";

export const ledgerStyles = css`
  :host {
    min-height: 100vh;
    container-type: inline-size;
  }
  .tally {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 10.5rem), 1fr));
    gap: 0.6rem;
    margin-block: 1.5rem 0.5rem;
  }
  .tally button {
    display: grid;
    align-content: start;
    gap: 0.15rem;
    padding: 0.7rem 0.85rem;
    border-color: var(--rule);
    border-top: 4px solid var(--verdict);
    color: inherit;
    text-align: left;
  }
  .tally button[aria-pressed="true"] {
    border-color: var(--verdict);
    box-shadow: 0 0 0 1px var(--verdict);
  }
  .count {
    font: 600 var(--large) / 1.1 var(--serif);
  }
  .verdict {
    color: var(--verdict);
    font-weight: 600;
  }
  [data-verdict="reproduced"] {
    --verdict: var(--green);
  }
  [data-verdict="within sampling error"] {
    --verdict: var(--blue);
  }
  [data-verdict="needs inputs the paper omits"] {
    --verdict: var(--purple);
  }
  [data-verdict="does not follow"] {
    --verdict: var(--orange);
  }
  [data-verdict="other data"] {
    --verdict: var(--muted);
  }
  section.card {
    margin-top: 1.5rem;
  }
  h3 {
    font: 650 var(--normal) var(--sans);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.4rem 0 0.4rem 1rem;
    text-align: right;
    vertical-align: baseline;
    white-space: nowrap;
  }
  thead th {
    font-size: var(--small);
  }
  tr > :first-child {
    width: 100%;
    padding-left: 0;
    text-align: left;
    white-space: normal;
  }
  tr > :nth-child(4) {
    min-width: 16rem;
    padding-left: 1.5rem;
    font-size: var(--small);
    text-align: left;
  }
  tbody {
    border-top: 1px solid var(--rule);
  }
  tbody th {
    font-weight: 400;
  }
  td.hint {
    padding-top: 0;
  }
  ul {
    margin: 0.4rem 0 0;
    padding-left: 1.1rem;
  }
  @container (width < 46rem) {
    tr {
      display: grid;
      grid-template-columns: 1fr 1.4fr 1.6fr;
      column-gap: 0.5rem;
      align-items: baseline;
    }
    tr > :is(th, td):nth-child(n) {
      min-width: 0;
      padding: 0.15rem 0;
      text-align: left;
      white-space: normal;
    }
    tr > :first-child {
      grid-column: 1 / -1;
    }
    tbody {
      display: block;
      padding-block: 0.3rem;
    }
    .tally {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.35rem;
    }
    .tally button {
      grid-template-columns: 2.5rem 1fr;
      border-top-width: 1px;
      border-left: 4px solid var(--verdict);
      padding-block: 0.4rem;
    }
    .count {
      grid-row: span 2;
    }
  }
`;
