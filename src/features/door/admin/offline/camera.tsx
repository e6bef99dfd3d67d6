import { Camera as CameraIcon, CameraOff } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { classes } from '@/ui/classes';
import { Button, IconButton } from '@/ui/controls/button';
import { useVisible } from '@/ui/device/use-visible';
import { readFrames } from './read-frames';

const WHY_OFF = {
  refused: 'The camera is not allowed. Allow it in the browser’s settings for this site.',
  missing: 'This phone has no camera that the app can use.',
  failed: 'The camera did not start. Another app may be using it.',
  off: 'The camera is off.',
};
type State = 'starting' | 'scanning' | keyof typeof WHY_OFF;

const stateAfter = ({ name }: Error): State =>
  name === 'NotAllowedError' ? 'refused' : ['NotFoundError', 'TypeError'].includes(name) ? 'missing' : 'failed';

const openCamera = async (): Promise<MediaStream> =>
  navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: 1280, height: 720 } });

interface CameraProps {
  /** Until the door knows what it has already done, it must not answer. */
  ready: boolean;
  hidden: boolean;
  onFrame(text: string | undefined): void;
}

export function Camera({ ready, hidden, onFrame }: CameraProps) {
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<State>('starting');
  const isOn = state === 'starting' || state === 'scanning';
  const visible = useVisible();
  const report = useEffectEvent(onFrame);

  useEffect(() => {
    if (!isOn || !visible) return;
    let wanted = true;
    const opened = openCamera().then(
      (stream) => {
        if (!wanted || !video.current) return stream;
        video.current.srcObject = stream;
        for (const track of stream.getTracks()) track.onended = () => setState('failed');
        return stream;
      },
      (error) => void (wanted && setState(stateAfter(error))),
    );
    return () => {
      wanted = false;
      void opened.then((stream) => {
        for (const track of stream?.getTracks() ?? []) track.stop();
      });
    };
  }, [isOn, visible]);

  const scans = state === 'scanning' && ready && visible && !hidden;
  useEffect(() => {
    if (!scans || !video.current) return;
    // Chrome pauses a video that has been out of sight.
    video.current.play().catch(() => undefined);
    return readFrames(video.current, report);
  }, [scans]);

  if (state !== 'starting' && state !== 'scanning') {
    return (
      <div className={classes('card grid justify-items-center gap-3 p-5 text-center', hidden && 'hidden')}>
        <CameraOff className="size-7 text-muted" />
        <p role="status">{WHY_OFF[state]} You can find people by name or short code.</p>
        <Button look="secondary" icon={CameraIcon} onClick={() => setState('starting')}>
          Start the camera
        </Button>
      </div>
    );
  }
  return (
    <div className={classes('deep overflow-hidden rounded-2xl', hidden && 'hidden')}>
      <div className="relative grid aspect-[5/3] place-items-center">
        <video
          ref={video}
          autoPlay
          muted
          playsInline
          onLoadedData={() => setState('scanning')}
          className="absolute size-full object-cover"
        />
        <div className="absolute aspect-square h-[88%] rounded-3xl border-3 border-gold" />
      </div>
      <div className="flex items-center justify-between pl-4">
        <p role="status" className="text-sm font-semibold">
          {scans ? 'Hold a ticket in the frame' : 'Starting the camera...'}
        </p>
        <IconButton look="onDeep" icon={CameraOff} label="Turn the camera off" onClick={() => setState('off')} />
      </div>
    </div>
  );
}
