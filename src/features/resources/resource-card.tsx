import { BookOpen, Check, Download, ExternalLink, Pause, Smartphone } from 'lucide-react';
import { canSaveFiles } from '@/data/store/caches';
import { useOnline } from '@/data/sync/status';
import type { RecordOf } from '@/domain/core/kinds';
import { formatBytes } from '@/domain/core/limits';
import { resourceAddress } from '@/domain/resources/resource';
import { CircleBadge } from '@/features/core/circle-badge';
import { LinkedText } from '@/features/core/linked-text';
import { useRecordPicture } from '@/features/core/use-record-picture';
import { Button, ButtonAnchor } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { saveFile } from '@/ui/device/save-file';
import { Badge } from '@/ui/feedback/badge';
import { Progress } from '@/ui/feedback/progress';
import { Picture } from '@/ui/media/picture';
import { pauseSaving, readSavedFile, saveFileOnPhone, useSavedFiles } from './saved-files';

type Props = { resource: RecordOf<'resources'> };

function SavedActions({ title, path }: { title: string; path: string }) {
  const [, run] = useAction('The file could not be read');
  async function download(): Promise<void> {
    const file = await readSavedFile(path);
    if (!file) throw new Error('The browser has cleared it. Save it again.');
    saveFile(`${title}.pdf`, file);
  }
  return (
    <>
      <ButtonAnchor icon={BookOpen} href={path} target="_blank">
        Open
      </ButtonAnchor>
      <Button look="secondary" icon={Download} onClick={() => run(download)}>
        Download PDF
      </Button>
    </>
  );
}

function Saving({ path, size, share }: { path: string; size: number; share: number }) {
  return (
    <div className="flex items-center gap-3">
      <div className="grow">
        <Progress label={`Saving, ${formatBytes(Math.round(size * (1 - share)))} left ·`} share={share} />
      </div>
      <Button look="secondary" icon={Pause} onClick={() => pauseSaving(path)}>
        Pause
      </Button>
    </div>
  );
}

function Actions({ resource }: Props) {
  const { title, file, size } = resource;
  const path = resourceAddress(resource);
  const online = useOnline();
  const progress = useSavedFiles(({ saving }) => saving[path]);
  const arrived = useSavedFiles(({ begun }) => begun.find((part) => part.path === path)?.arrived ?? 0);
  const [, run] = useAction('It was not saved');
  if (progress !== undefined) return <Saving path={path} size={size} share={progress} />;
  const left = arrived > 0 && arrived < size && `${formatBytes(size - arrived)} left`;
  if (!online) {
    const state = left ? `Partly saved, ${left}` : 'Not on this phone';
    return <p className="text-sm text-muted">{state}. It needs a connection.</p>;
  }
  return (
    <>
      {file && canSaveFiles() && (
        <Button
          icon={Smartphone}
          onClick={() => run(() => saveFileOnPhone({ path, title, bytes: size }, resource.circle))}
        >
          {arrived === 0 ? 'Save on this phone' : `Finish saving${left ? ` (${left})` : ''}`}
        </Button>
      )}
      {/* A plain link carries no token, so a circle's file is saved first. */}
      {!(file && resource.circle) && (
        <ButtonAnchor
          look="secondary"
          icon={file ? Download : ExternalLink}
          href={file ? `${path}?download=1` : path}
          target={file ? undefined : '_blank'}
          rel="noreferrer"
        >
          Download PDF
        </ButtonAnchor>
      )}
    </>
  );
}

export function ResourceCard({ resource }: Props) {
  const { title, description, file, size, sample } = resource;
  const path = resourceAddress(resource);
  const own = useSavedFiles((files) => files.saved).filter((kept) => kept.path.includes(`/${resource.id}/`));
  const saved = own.some((kept) => kept.path === path);
  return (
    <li className="card flex flex-col gap-3 p-4">
      <div className="flex flex-wrap gap-3.5">
        <Picture
          src={useRecordPicture('resources', resource, 'small')}
          alt=""
          className="h-26 w-20 shrink-0 rounded-lg"
        />
        <div className="min-w-0 grow basis-[9rem]">
          <h2 dir="auto" className="leading-snug font-bold">
            {title}
          </h2>
          <p dir="auto" className="mt-0.5 text-sm whitespace-pre-line text-muted">
            <LinkedText text={description} />
          </p>
          <div className="mt-2 flex flex-wrap gap-1.5">
            <Badge tone="gold">{file ? `PDF · ${formatBytes(size)}` : 'On another site, size unknown'}</Badge>
            {saved && (
              <Badge tone="good" icon={Check}>
                Saved
              </Badge>
            )}
            <CircleBadge circle={resource.circle} />
            {sample && <Badge>Sample</Badge>}
          </div>
        </div>
      </div>
      <div className="mt-auto flex flex-wrap gap-2 text-sm *:flex-auto">
        {saved ? <SavedActions title={title} path={path} /> : <Actions resource={resource} />}
        {!saved && own[0] && (
          <ButtonAnchor look="quiet" icon={BookOpen} href={own[0].path} target="_blank">
            Open the older copy that you saved
          </ButtonAnchor>
        )}
      </div>
    </li>
  );
}
