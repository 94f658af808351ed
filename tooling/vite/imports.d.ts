declare module '*?traced' {
  const program: import('../../src/lib/trace/program.ts').TracedProgram;
  export default program;
}

declare module '*?sources' {
  const files: readonly import('../../src/lib/trace/run.ts').SourceFile[];
  export default files;
}

declare module '*?script' {
  const text: string;
  export default text;
}
