import { css } from "lit";
import { inputStyles } from "../controls/inputs.js";
import { widgetStyles } from "../styles.js";

export const miningStyles = [
  widgetStyles,
  inputStyles,
  css`
    input[type="text"],
    select,
    textarea {
      display: block;
      width: 100%;
    }
    textarea {
      min-height: 2.25rem;
      max-height: 20rem;
      padding: 0.4rem 0.65rem;
      resize: vertical;
    }
    ::placeholder {
      color: var(--muted);
    }
    [aria-invalid="true"] {
      outline: 2px solid var(--fault);
    }
    button.main {
      padding-inline: 1rem;
      border-color: var(--accent);
      background: var(--accent);
      color: var(--surface);
      font-weight: 600;
    }
    a {
      color: var(--accent);
    }
    ul {
      margin: 0;
      padding-left: 1.1rem;
      overflow-wrap: anywhere;
    }
    .notice {
      padding: 0.6rem 0.8rem;
      border-radius: 6px;
      background: var(--notice);
      font-size: var(--small);
    }
    .row {
      align-items: center;
    }
    /* It stays in the page, so that what it comes to say is announced. */
    [role="alert"]:empty,
    [role="status"]:empty {
      position: absolute;
    }
  `,
];
