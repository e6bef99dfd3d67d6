/** `share` runs from 0 to 1. Nothing is shown while it is undefined. */
export function Progress({ label, share }: { label: string; share: number | undefined }) {
  if (share === undefined) return null;
  return (
    <label className="block text-sm text-muted tabular-nums">
      {label} {Math.round(share * 100)}%
      <progress
        value={share}
        className="mt-1 block h-2 w-full appearance-none overflow-hidden rounded-full bg-sunken [&::-moz-progress-bar]:bg-primary [&::-webkit-progress-bar]:bg-sunken [&::-webkit-progress-value]:bg-primary"
      />
    </label>
  );
}
