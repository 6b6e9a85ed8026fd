// What the workers use of wasm-bindgen's output, so that checking their types needs no build. `web/wasm` has the source.

declare module 'oxo-storage' {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export class Service {
    handle(input: string, body: Uint8Array): string;
  }
}

declare module 'oxo-engine' {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export class Engine {
    constructor(repeatable: boolean);
    free(): void;
    run(task: string): string;
    loadTable(rules: string, file: { read(buffer: Uint8Array): number }): 'memory' | 'damage' | undefined;
    writeTable(rules: string, file: { write(bytes: Uint8Array): void }): void;
  }
}
