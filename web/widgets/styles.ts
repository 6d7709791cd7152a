import { css } from "lit";

/** What every widget shares. Colours and sizes come from theme.css. */
export const widgetStyles = css`
  :host {
    display: block;
    min-width: 0;
    color: var(--ink);
    font: var(--normal) / 1.45 var(--sans);
  }
  * {
    box-sizing: border-box;
  }
  [data-withheld] {
    display: none !important;
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  button,
  select,
  textarea,
  input:is([type="text"], [type="number"]) {
    min-height: 2.25rem;
    max-width: 100%;
    padding: 0.25rem 0.65rem;
    border: 1px solid var(--edge);
    border-radius: 6px;
    background: var(--surface);
    color: inherit;
    font: inherit;
  }
  button,
  summary {
    cursor: pointer;
  }
  button:hover {
    border-color: var(--accent);
    color: var(--accent);
  }
  button.quiet {
    min-height: 1.75rem;
    padding: 0 0.45rem;
    border-color: transparent;
    background: none;
    color: var(--accent);
    font-size: var(--small);
  }
  button.quiet:hover,
  button.quiet[aria-expanded="true"] {
    border-color: var(--edge);
  }
  input {
    accent-color: var(--accent);
  }
  :is(button, select, input[type="text"]):disabled {
    border-color: var(--rule);
    color: var(--muted);
    opacity: 1;
    cursor: default;
  }
  button.primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--surface);
    font-weight: 600;
  }
  button.quiet[aria-disabled="true"] {
    border-color: transparent;
    color: var(--muted);
  }
  button[aria-disabled="true"] {
    border-color: var(--rule);
    color: var(--muted);
    cursor: default;
  }
  .heading {
    font-size: 1.0625rem;
    font-weight: 650;
  }
  .simulated {
    margin-left: 0.5rem;
    padding: 0.1rem 0.5rem;
    border-radius: 1rem;
    background: var(--notice);
    font-size: var(--small);
    font-weight: 500;
    white-space: nowrap;
  }
  .label {
    display: block;
    margin-bottom: 0.2rem;
    padding: 0;
    font-size: var(--small);
    font-weight: 600;
  }
  .hint {
    color: var(--muted);
    font-size: var(--small);
  }
  p.end {
    text-align: right;
  }
  .fault {
    color: var(--fault);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.6rem 1rem;
  }
  .row.ends > :first-child {
    flex: 1 1 22rem;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--field-width, 12rem)), 1fr));
    gap: 0.9rem 1.25rem;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
  }
  .card {
    margin: 0;
    padding: var(--card-padding, clamp(0.8rem, 2.5vw, 1.5rem));
    border: var(--card-border, 1px solid var(--rule));
    border-radius: 10px;
    background: var(--surface);
  }
  .swatch {
    display: inline-block;
    flex: none;
    width: 0.75rem;
    height: 0.75rem;
    border-radius: 3px;
  }
`;
