import { MapPin } from 'lucide-react';
import { useSettings } from '@/data/store/site';
import { phoneZone } from '@/domain/core/zone';
import { AT_CAMPUS, isPosition } from '@/domain/prayer/place';
import { usePlace } from '@/features/core/place';
import { Button } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { RowLink, Rows } from '@/ui/layout/rows';

/** Beyond this latitude, some summer nights never get dark enough for Fajr or Isha. */
const LIGHT_NIGHTS = 46;

/** Names the place, leads to the choice of another, and returns to the campus in one tap. */
export function PlaceBar() {
  const campus = useSettings().place;
  const place = usePlace();
  const own = isPosition(place);
  const away = own
    ? `${place.timeZone} time. Reminders keep the times of ${place.town || campus}.`
    : 'Change the place';
  return (
    <>
      <Rows>
        <RowLink
          to="/prayer-times/place"
          icon={MapPin}
          label={place.name || campus}
          detail={place.name ? away : 'On campus. Somewhere else?'}
        />
        {place.name && (
          <Button look="quiet" className="w-full" onClick={() => usePlace.setState(AT_CAMPUS)}>
            Back to campus
          </Button>
        )}
      </Rows>
      {own && place.timeZone !== phoneZone() && (
        <Notice tone="warning">This phone’s time zone has changed. If you have moved, choose the place again.</Notice>
      )}
      {Math.abs(place.latitude) > LIGHT_NIGHTS && (
        <Notice tone="warning" title="Ask a mosque near you">
          When twilight lasts all night here, Fajr and Isha are put at its middle. If the sun does not rise or set, the
          times are those of latitude 65°.
        </Notice>
      )}
    </>
  );
}
