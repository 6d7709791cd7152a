/** What `vite.config.ts` defines. */
interface ImportMetaEnv {
  /** The name of the folder under `v/` that embeds made now are served from. */
  readonly CLIOLAB_RELEASE: string;
  /** Whether this build runs on other people's pages. */
  readonly CLIOLAB_GUEST: boolean;
}
