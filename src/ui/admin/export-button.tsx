import { Download } from 'lucide-react';
import { Button } from '../controls/button';
import { useAction } from '../controls/use-action';

export function ExportButton({ onExport }: { onExport(): Promise<void> }) {
  const [busy, run] = useAction('The export failed');
  return (
    <Button look="secondary" icon={Download} busy={busy} onClick={() => run(onExport)}>
      Export CSV
    </Button>
  );
}
