interface SwitchProps {
  label: string;
  /** For a list, where every row's switch has the same label. */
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
        className="h-7 w-12 shrink-0 cursor-pointer appearance-none rounded-full bg-edge p-1 transition before:block before:size-5 before:rounded-full before:bg-surface before:transition checked:bg-primary checked:before:translate-x-5"
      />
      {label}
      {of && <span className="sr-only">: {of}</span>}
    </label>
  );
}
