import { TILE_GROUPS } from '@/domain/core/tile-groups';
import { OFFERED, PERMISSIONS } from '@/domain/posts/offered-permissions';
import { Switch } from '@/ui/controls/switch';

export function PermissionSwitches({ value, onChange }: { value: string[]; onChange(chosen: string[]): void }) {
  return (
    <fieldset className="grid min-w-0 gap-3">
      <legend className="text-sm font-semibold">What its holders may do</legend>
      <p className="text-sm text-muted">No post can change roles or posts. Only admins can.</p>
      {TILE_GROUPS.map((group) => (
        <fieldset key={group} className="grid min-w-0 gap-[0.5rem] border-t border-line pt-1 [&_label]:font-normal">
          <legend className="pr-3 font-bold">{group}</legend>
          {OFFERED.filter((permission) => PERMISSIONS[permission].group === group).map((permission) => (
            <Switch
              key={permission}
              label={PERMISSIONS[permission].label}
              value={value.includes(permission)}
              onChange={(on) => onChange(on ? [...value, permission] : value.filter((other) => other !== permission))}
            />
          ))}
        </fieldset>
      ))}
    </fieldset>
  );
}
