import { css } from "lit";

export const figureStyles = css`
  figure {
    position: relative;
    outline: none;
  }
  .reading {
    min-height: 2lh;
    margin-top: 0.2rem;
  }
  .controls {
    margin-top: 0.75rem;
  }
  .drawing {
    margin-top: 0.75rem;
    background: var(--surface);
    transition: opacity 0.15s;
  }
  .drawing.stale {
    opacity: 0.35;
    transition-delay: 0.25s;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem 0.9rem;
    min-height: 1lh;
    margin-bottom: 0.6rem;
    font-size: var(--small);
  }
  .entry {
    display: inline-flex;
    align-items: center;
    gap: 0.3rem;
  }
  .panels {
    display: grid;
    row-gap: 12px;
    color: var(--muted);
  }
  .panels > svg {
    display: block;
    max-width: 100%;
    height: auto;
    white-space: pre;
  }
  .blank {
    border-radius: 6px;
    background: var(--paper);
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: space-between;
    gap: 0.4rem 1.5rem;
    margin-top: 0.75rem;
  }
  footer .hint {
    flex: 1 1 22rem;
    min-height: 2lh;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    margin-inline: -0.45rem;
  }
  .table {
    max-height: 22rem;
    margin-top: 0.75rem;
    overflow: auto;
    font-size: var(--small);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.25rem 0.6rem;
    border-bottom: 1px solid var(--rule);
    text-align: left;
    white-space: nowrap;
  }
  th {
    position: sticky;
    top: 0;
    background: var(--surface);
  }
  .number {
    text-align: right;
  }
  @container (width < 40rem) {
    .reading {
      min-height: 4lh;
    }
    .legend {
      align-content: start;
      min-height: 2.2lh;
    }
    footer .hint {
      min-height: 3lh;
    }
  }
  :host {
    container-type: inline-size;
  }
  :host([printed]) :is(.controls, .actions) {
    display: none;
  }
  .copied {
    max-height: 12rem;
    overflow: auto;
    white-space: pre-wrap;
  }
  :host([embedded]) footer {
    justify-content: end;
    margin-top: 0.25rem;
  }
  :host([embedded]) .controls:not(:has(*)) {
    display: none;
  }
  :host([embedded]) :is(.reading, .legend, figcaption),
  :host([printed]) :is(.reading, .legend, footer .hint) {
    min-height: 0;
  }
  @media (prefers-reduced-motion: reduce) {
    .drawing {
      transition-duration: 0s;
    }
  }
`;
