import createEngine, { type Bindings } from "#engine";
import { transfer } from "comlink";

/** What each worker offers: an engine for each module that has been started in it. */
export class Service {
  readonly engines: Record<string, Bindings> = {};

  async start(name: string, module: WebAssembly.Module): Promise<void> {
    const engine = await createEngine({
      instantiateWasm(imports, done) {
        const instance = new WebAssembly.Instance(module, imports);
        done(instance);
        return instance.exports;
      },
    });
    this.engines[name] = {
      ...engine,
      // Arrays of bytes are moved to the caller, not copied.
      nextRound(job) {
        const outcome = engine.nextRound(job);
        const round = "value" in outcome ? outcome.value : null;
        return transfer(outcome, round ? [round.briefing.buffer] : []);
      },
      run(job, chunk) {
        const outcome = engine.run(job, chunk);
        return transfer(outcome, "value" in outcome ? [outcome.value.buffer] : []);
      },
    };
  }
}
