import type { Permission } from '@/domain/core/permissions';
import { DUTIES, OFFERED } from '@/domain/posts/offered-permissions';
import { TILE_GROUPS } from '@/features/core/define-feature';
import { Switch } from '@/ui/controls/switch';

type Group = (typeof TILE_GROUPS)[number];

/** By the word before a permission's dot, under the headings of /admin. The rest are the association's. */
const SUBJECTS: Partial<Record<Group, string[]>> = {
  Members: ['members', 'messages'],
  Money: ['money'],
  Shop: ['products', 'orders', 'stall'],
  Prayer: ['prayer'],
  Community: ['events', 'announcements', 'gallery'],
  Learning: ['adhkar', 'quizzes', 'resources', 'translations'],
};

const groupOf = (permission: Permission): Group =>
  TILE_GROUPS.find((group) => SUBJECTS[group]?.some((subject) => permission.startsWith(`${subject}.`))) ??
  'The association';

export function PermissionSwitches({ value, onChange }: { value: string[]; onChange(chosen: string[]): void }) {
  return (
    <fieldset className="grid min-w-0 gap-3">
      <legend className="text-sm font-semibold">Its holders may</legend>
      <p className="text-sm text-muted">Only admins change roles and posts.</p>
      {TILE_GROUPS.map((group) => (
        <fieldset key={group} className="grid min-w-0 gap-1 border-t border-line pt-1 [&_label]:font-normal">
          <legend className="pr-3 font-bold">{group}</legend>
          {OFFERED.filter((permission) => groupOf(permission) === group).map((permission) => (
            <Switch
              key={permission}
              label={DUTIES[permission]}
              value={value.includes(permission)}
              onChange={(on) => onChange(on ? [...value, permission] : value.filter((other) => other !== permission))}
            />
          ))}
        </fieldset>
      ))}
    </fieldset>
  );
}
