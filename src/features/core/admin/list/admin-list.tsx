import type { LinkProps } from '@tanstack/react-router';
import { type LucideIcon, Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { type ListQuery, useList } from '@/data/remote/admin/use-list';
import { formatNumber } from '@/domain/core/checks';
import type { CollectionName } from '@/domain/core/collections';
import { CardList } from '@/ui/admin/card-list';
import { ButtonLink } from '@/ui/controls/button';
import { Page } from '@/ui/layout/page';
import { BACK_TO_ADMIN } from '../back-to-admin';
import { ListControls, type ListControlsProps, useNarrowedQuery } from './list-controls';
import { capitalised, RecordRow, type Row } from './record-row';

interface ListProps extends ListControlsProps, Pick<ComponentProps<typeof Page>, 'title' | 'lead' | 'width' | 'back'> {
  collection: CollectionName;
  /** By default the newest come first, ten to a page. */
  query?: Partial<Pick<ListQuery, 'sort' | 'pageSize' | 'where' | 'expand' | 'route' | 'routeSearches'>>;
  /** In lower case, such as 'events'. The list's label and its empty and failed messages are made from it. */
  plural: string;
  /** Replaces those messages. */
  words?: { empty?: string; failed?: string };
  /** Under the empty message: what the list is for, or how it fills. */
  whenEmpty?: string;
  /** For the empty state. */
  icon: LucideIcon;
  /** Says how many records match, in place of `lead`. */
  showCount?: boolean;
  /** The button that adds a record, 'New' by default. Its link is from `linkOptions`. */
  add?: { link: LinkProps; label?: string; 'aria-label'?: string };
  /** In place of `add`. It is given the query as searched and filtered, for an export. */
  toolbar?(query: ListQuery): ReactNode;
  above?: ReactNode;
  below?: ReactNode;
}

/** Describe each record as the usual `row`, or draw a `card` of your own. */
type Drawing<Item> = { singular: string; row(item: Item): Row } | { card(item: Item): ReactNode };

function countOf(list: { total: number; more?: boolean } | undefined, narrowed: boolean): string {
  // A non-breaking space keeps the line's height while the list loads.
  if (!list) return '\u00a0';
  return `${list.more ? 'Over ' : ''}${formatNumber(list.total)} ${narrowed ? 'found' : 'in all'}`;
}

/** A whole admin screen that lists a collection. The server searches, filters and pages it, as the address says. */
export function AdminList<Item extends { id: string }>(props: ListProps & Drawing<Item>) {
  const { collection, plural, words, search, filter, add } = props;
  const { query, typed, chosen } = useNarrowedQuery(
    { collection, sort: '-created', pageSize: 10, ...props.query },
    props,
  );
  const list = useList<Item>(query);
  const addButton = add && (
    <ButtonLink {...add.link} icon={Plus} aria-label={add['aria-label']}>
      {add.label ?? 'New'}
    </ButtonLink>
  );
  return (
    <Page
      title={props.title}
      lead={
        props.showCount ? countOf(list.value, Boolean(typed) || Object.keys(query.where ?? {}).length > 0) : props.lead
      }
      back={props.back ?? BACK_TO_ADMIN}
      action={props.toolbar?.(query) ?? addButton}
      width={props.width}
    >
      {props.above}
      <ListControls search={search} filter={filter} controls={props.controls} typed={typed} chosen={chosen} />
      <CardList
        label={capitalised(plural)}
        remote={list}
        failed={words?.failed ?? `Failed to fetch ${plural}`}
        empty={{
          icon: props.icon,
          title: words?.empty ?? `No ${plural} found.`,
          children: typed ? 'Check the spelling, or try fewer words.' : !chosen && props.whenEmpty,
        }}
      >
        {(item) =>
          'card' in props ? (
            props.card(item)
          ) : (
            <RecordRow {...props.row(item)} collection={collection} id={item.id} singular={props.singular} />
          )
        }
      </CardList>
      {props.below}
    </Page>
  );
}
