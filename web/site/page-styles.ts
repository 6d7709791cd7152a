import { css } from "lit";

/** What the workbench and the embed builder share. */
export const pageStyles = css`
  [hidden] {
    display: none !important;
  }
  h1,
  h2,
  h3 {
    margin: 0;
    font: 600 var(--large) / 1.15 var(--serif);
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: clamp(1.9rem, 1.2rem + 3vw, 2.9rem);
    letter-spacing: -0.015em;
  }
  h3 {
    font-size: 1.3rem;
  }
  [tabindex="-1"]:is(h1, h2) {
    outline: none;
  }
  a {
    color: var(--accent);
    text-underline-offset: 0.15em;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  .spread {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem 1.5rem;
  }
  .notice {
    margin-top: 0.75rem;
    padding: 0.7rem 1rem;
    border-radius: 8px;
    background: var(--notice);
  }
  .figures {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25rem;
    margin-top: 1rem;
  }
  .figures > * {
    break-inside: avoid;
  }
  cliolab-progress {
    position: fixed;
    z-index: 1;
    bottom: 1rem;
    left: 50%;
    translate: -50%;
  }
  @media (width < 30rem) {
    .buttons button {
      font-size: var(--small);
    }
  }
  @media print {
    .tools,
    cliolab-progress {
      display: none;
    }
  }
`;
