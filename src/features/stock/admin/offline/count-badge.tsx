import { describeCount, LOW } from '@/domain/stock/counts';
import { Badge } from '@/ui/feedback/badge';

export function CountBadge({ size, count }: { size: string; count: number }) {
  return (
    <Badge tone={count <= 0 ? 'danger' : count <= LOW ? 'gold' : 'plain'}>
      <span>
        <bdi>{size}</bdi>: {describeCount(count)}
      </span>
    </Badge>
  );
}
