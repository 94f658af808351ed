import type { Plugin } from 'vite';

/** Astro's Preact integration sends every file through Babel, for JSX that esbuild also compiles. */
export function skipBabel(): Plugin {
  return {
    name: 'stackbook:skip-babel',
    // Plain calls of `h` are smaller than the automatic runtime's.
    config: () => ({
      esbuild: {
        jsx: 'transform',
        jsxFactory: '__h',
        jsxFragment: '__Fragment',
        jsxInject: "import { h as __h, Fragment as __Fragment } from 'preact'",
      },
    }),
    configResolved({ plugins }) {
      const babel = plugins.find(({ name }) => name === 'vite:preact-jsx');
      if (babel) babel.transform = undefined;
    },
  };
}
