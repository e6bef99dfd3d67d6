interface SwitchProps {
  label: string;
  /** The row's name, added to the accessible name where every row's switch has the same label. */
  of?: string;
  value: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, of, value, onChange }: SwitchProps) {
  return (
    <label className="flex min-h-11 w-fit cursor-pointer items-center gap-2.5 text-sm font-semibold">
      <input
        type="checkbox"
        role="switch"
        aria-checked={value}
        checked={value}
        onChange={({ target }) => onChange(target.checked)}
        className="h-7 w-12 shrink-0 cursor-pointer appearance-none rounded-full border-2 border-edge bg-sunken p-0.5 transition [print-color-adjust:exact] before:block before:size-5 before:scale-80 before:rounded-full before:bg-edge before:transition checked:border-primary checked:bg-primary checked:before:translate-x-5 checked:before:scale-100 checked:before:bg-surface"
      />
      {label}
      {of && <span className="sr-only">: {of}</span>}
    </label>
  );
}
