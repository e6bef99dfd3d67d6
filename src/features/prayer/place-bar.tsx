import { MapPin } from 'lucide-react';
import { useSettings } from '@/data/store/site';
import { phoneZone } from '@/domain/core/zone';
import { AT_CAMPUS, isPosition } from '@/domain/prayer/place';
import { usePlace } from '@/features/core/place';
import { Button, ButtonLink } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';

/** Beyond this latitude, some summer nights never get dark enough for Fajr or Isha. */
const LIGHT_NIGHTS = 46;

/** Names the place, leads to the choice of another, and returns to the campus in one tap. */
export function PlaceBar() {
  const campus = useSettings().place;
  const { name } = usePlace();
  return (
    <div className="-mx-2 -mt-3 -mb-1 flex flex-wrap justify-between">
      <ButtonLink to="/prayer-times/place" look="quiet" icon={MapPin} className="max-w-full">
        <bdi className="truncate text-ink">{name || campus}</bdi> <span className="shrink-0 text-sm">Change</span>
      </ButtonLink>
      {name && (
        <Button look="quiet" className="text-sm" onClick={() => usePlace.setState(AT_CAMPUS)}>
          Back to campus
        </Button>
      )}
    </div>
  );
}

/** What a member should know when the times are for their own position. */
export function PositionNotes() {
  const campus = useSettings().place;
  const place = usePlace();
  if (!isPosition(place)) return null;
  return (
    <>
      <Notice>
        {place.timeZone} time. Reminders keep the times of {place.town || campus}.
        {place.timeZone !== phoneZone() && <b> This phone’s time zone has changed: choose the place again.</b>}
      </Notice>
      {Math.abs(place.latitude) > LIGHT_NIGHTS && (
        <Notice tone="warning" title="Short summer nights">
          When twilight lasts all night here, Fajr and Isha are put at its middle. If the sun does not rise or set, the
          times are those of latitude 65°. Ask a mosque near you.
        </Notice>
      )}
    </>
  );
}
