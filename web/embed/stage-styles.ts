import { css, unsafeCSS } from "lit";
import theme from "../widgets/theme.css?inline";
import { widgetStyles } from "../widgets/styles.js";

export const stageStyles = [
  // Nothing of the host page's is inherited.
  css`
    :host {
      all: initial;
      direction: ltr;
      --field-width: initial;
      --card-padding: 0;
      --card-border: 0;
    }
  `,
  unsafeCSS(theme),
  widgetStyles,
  css`
    section {
      position: relative;
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
      gap: 0.7rem;
      padding: 0.8rem clamp(0.7rem, 2.5%, 1.3rem) 0.5rem;
      border: 1px solid var(--rule);
      border-radius: 10px;
      background: var(--surface);
    }
    .title {
      font: 600 1.35rem / 1.2 var(--serif);
    }
    .made strong {
      display: block;
    }
    .prompt,
    .lines {
      white-space: pre-line;
    }
    .kicker {
      display: block;
      color: var(--accent);
      font-size: var(--small);
      font-weight: 650;
    }
    .aside,
    .guess {
      padding: 0.6rem 0.9rem;
      border-left: 3px solid var(--accent);
      border-radius: 0 8px 8px 0;
      outline: none;
      background: var(--paper);
    }
    .made {
      border-color: var(--edge);
    }
    .stepper {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: end;
      gap: 0.4rem 1rem;
    }
    .stepper p {
      flex: 1 1 16rem;
    }
    fieldset {
      min-width: 0;
      margin: 0 0 0.7rem;
      padding: 0;
      border: 0;
    }
    legend {
      margin-bottom: 0.4rem;
      padding: 0;
      font-size: 1.0625rem;
      overflow-wrap: anywhere;
    }
    .choice,
    .amount {
      display: flex;
      align-items: center;
      gap: 0.5rem;
      min-height: 2rem;
      overflow-wrap: anywhere;
    }
    .choice input {
      flex: none;
      width: 1.1rem;
      height: 1.1rem;
      margin: 0;
    }
    .amount input {
      width: 7rem;
    }
    /* It is laid out and computed unseen, so that the reveal is instant. */
    .veiled {
      height: 0;
      overflow: hidden;
      visibility: hidden;
    }
    cliolab-study {
      display: block;
    }
    cliolab-notices {
      font-size: var(--small);
    }
    [slot="controls"] {
      margin-top: 0.75rem;
    }
    cliolab-progress {
      position: sticky;
      bottom: 0.5rem;
      display: flex;
      align-items: end;
      justify-content: center;
      height: 0;
      /* Over the drawing, and clear of the buttons under it, which may take two rows. */
      translate: 0 -4rem;
    }
    footer {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 0.5rem;
      padding-top: 0.4rem;
      border-top: 1px solid var(--rule);
      color: var(--muted);
      font-size: 0.75rem;
    }
    footer button {
      flex: none;
    }
  `,
];
