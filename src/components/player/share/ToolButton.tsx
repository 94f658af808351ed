import type { ButtonHTMLAttributes, JSX } from 'preact';

const ICONS = {
  panels: 'M2 3h12v10H2zM7 3v10M7 8h7',
  share: 'M8 10V2M5 5l3-3 3 3M3 9v5h10V9',
  enter: 'M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4',
  leave: 'M6 2v4H2m12 0h-4V2m0 12v-4h4M2 10h4v4',
};

interface ToolButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: keyof typeof ICONS;
  label: string;
}

/** Where room is short, the style sheet leaves only its icon. */
export function ToolButton({ icon, label, ...rest }: ToolButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button small tool tool-${icon}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      <span>{label}</span>
    </button>
  );
}
