// Fetching one of the two WebAssembly modules, which are gzipped. The page and the storage worker both use this.

/** @param {'storage' | 'engine'} name */
export async function compile(name) {
  const { ok, body } = await fetch(new URL(`${name}.wasm.bin`, import.meta.url));
  if (!ok || !body) throw new Error(`the ${name} module is missing`);
  const headers = { 'Content-Type': 'application/wasm' };
  return WebAssembly.compileStreaming(new Response(body.pipeThrough(new DecompressionStream('gzip')), { headers }));
}
