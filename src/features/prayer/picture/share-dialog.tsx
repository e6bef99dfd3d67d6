import { Download, Share2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { instantOf } from '@/domain/core/zone';
import { hijriYear } from '@/domain/prayer/hijri';
import { ramadanFrom, timetablePicture } from '@/domain/prayer/timetable-picture';
import { useLoaded } from '@/features/core/use-loaded';
import { Button } from '@/ui/controls/button';
import { Choices, plainOptions } from '@/ui/controls/choices';
import { saveFile } from '@/ui/device/save-file';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { Notice } from '@/ui/feedback/notice';
import { useObjectUrl } from '@/ui/media/use-object-url';
import { useTimetable } from '../use-timetable';
import { drawTimetable } from './draw';

/** The picture is drawn before the tap on Share, since a browser shares only straight after a tap. */
export function ShareDialog({ month, title, onClose }: { month: string; title: string; onClose(): void }) {
  const { settings, clock } = useTimetable();
  const ramadan = ramadanFrom(`${month}-01`, settings);
  const [chosen, setChosen] = useState(title);
  const picture = useMemo(
    () =>
      timetablePicture(chosen === title ? month : ramadan, settings, {
        format: clock,
        instantOf: (day, time) => instantOf(day, time, settings.timeZone),
      }),
    [chosen, title, month, ramadan, settings, clock],
  );
  const { value: file, failed } = useLoaded(JSON.stringify(picture), async () => {
    const blob = await drawTimetable(picture);
    if (!blob) throw new Error('No memory for the canvas');
    return new File([blob], `${picture.title} ${settings.place}.jpg`, { type: blob.type });
  });
  const url = useObjectUrl(file);
  const save = (): void => file && saveFile(file.name, file);
  // Asked of a stand-in until the picture is ready, so that the buttons do not jump.
  const files = [file ?? new File([], 'a.jpg', { type: 'image/jpeg' })];
  const canShare = navigator.canShare?.({ files });
  return (
    <Dialog title="Share as a picture" shape="sheet" onClose={onClose}>
      <Choices
        label="Timetable"
        hideLabel
        options={plainOptions([title, `Ramadan ${hijriYear(ramadan)}`])}
        value={chosen}
        onChange={setChosen}
      />
      <div className="mt-3 h-[52dvh]">
        {failed && <Notice tone="danger">This phone has too little memory free to draw it.</Notice>}
        {url && (
          <img
            src={url}
            alt={`${picture.title}, ${picture.subtitle}`}
            className="mx-auto h-full rounded-xl object-contain"
          />
        )}
      </div>
      <DialogActions>
        <Button look="quiet" onClick={onClose}>
          Close
        </Button>
        <Button look={canShare ? 'secondary' : 'primary'} icon={Download} disabled={!file} onClick={save}>
          Save
        </Button>
        {canShare && (
          <Button
            icon={Share2}
            disabled={!file}
            onClick={() => navigator.share({ files }).catch(({ name }) => name === 'AbortError' || save())}
          >
            Share
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
