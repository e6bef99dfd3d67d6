import { Lock } from 'lucide-react';
import { circleName } from '@/domain/core/groups';
import { Badge } from '@/ui/feedback/badge';

/** Marks what is kept to a circle. It shows nothing for what is open to every member. */
export function CircleBadge({ circle }: { circle: string }) {
  if (!circle) return null;
  return (
    <Badge tone="good" icon={Lock}>
      {circleName(circle)} only
    </Badge>
  );
}
