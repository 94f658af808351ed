// The virtual modules are made by tooling/vite/python.ts.

declare module 'virtual:python-process' {
  /** process-main.ts, with Pyodide's JavaScript and the recorder, as one script. */
  const script: string;
  export default script;
}

declare module 'virtual:python-downloads' {
  /** Each is gzipped, at a path from the site's root. */
  const downloads: Readonly<
    Record<'script' | 'wasm' | 'library', { readonly path: string; readonly bytes: number }>
  >;
  export default downloads;
}

declare module 'pyodide/pyodide.asm.mjs' {
  const createModule: NonNullable<import('pyodide').PyodideConfig['createPyodideModule']>;
  export default createModule;
}
