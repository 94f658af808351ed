import type { AstroIntegration } from 'astro';

export function clientTouch(): AstroIntegration {
  return {
    name: 'client-touch',
    hooks: {
      'astro:config:setup': ({ addClientDirective }) =>
        addClientDirective({
          name: 'touch',
          entrypoint: './src/components/games/touch-directive.ts',
        }),
    },
  };
}
