import { Switch } from '@/ui/controls/switch';

export const WALL_LABEL = 'Show on the wall screen';

interface WallSwitchProps {
  /** What the switch publishes, such as "the notice". */
  publishes: string;
  value: boolean;
  onChange(on: boolean): void;
}

export function WallSwitch({ publishes, value, onChange }: WallSwitchProps) {
  return (
    <div>
      <Switch label={WALL_LABEL} value={value} onChange={onChange} />
      <p className="text-sm text-muted">This makes {publishes} public: anyone can open the wall, with no account.</p>
    </div>
  );
}
