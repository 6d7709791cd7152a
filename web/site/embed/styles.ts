import { css } from "lit";

export const builderStyles = css`
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.25rem;
    margin-top: 1.25rem;
  }
  .form {
    padding-block: 1rem 0.25rem;
  }
  .form > .stack {
    padding-bottom: 1.1rem;
  }
  .form :is(select, textarea, input:not([type="radio"], [type="checkbox"])) {
    width: 100%;
  }
  .form textarea {
    display: block;
    min-height: 3.4rem;
    resize: vertical;
    field-sizing: content;
  }
  details details {
    margin-top: 0.75rem;
    font-size: var(--small);
  }
  details details[open] {
    padding-bottom: 0;
  }
  .control {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7.5rem;
    gap: 0 0.5rem;
    margin-top: 0.6rem;
    font-size: var(--small);
  }
  .control .label {
    grid-column: span 2;
  }
  .control:has(> span:empty) .label {
    grid-column: auto;
    align-self: center;
  }
  .control > span:empty {
    display: none;
  }
  .caption .hint {
    flex: 1 1 15rem;
  }
  .caption {
    gap: 0 0.25rem;
    margin-bottom: -0.6rem;
  }
  @media (width >= 60rem) {
    .columns {
      grid-template-columns: 21rem minmax(0, 1fr);
    }
    /* It stays in sight beside the long form. If it is taller than the screen, its foot does. */
    .preview {
      position: sticky;
      top: min(1rem, 100vh - var(--height) - 1rem);
    }
    .form {
      order: -1;
    }
  }
`;
