import {
  FormSelect,
  InlineError,
  type FilterOption,
  type Query,
} from "@ronda/ui";

interface LoadedSelectProps<Data> {
  name: string;
  label: string;
  query: Query<Data>;
  options: (data: Data) => FilterOption[];
  emptyLabel?: string;
  helperText?: string;
}

/** A select whose options are fetched. If they fail to come, it says so and offers a retry. */
export function LoadedSelect<Data>({
  query,
  options,
  ...select
}: LoadedSelectProps<Data>) {
  const { currentData: data, error, isFetching, refetch } = query;

  return (
    <div>
      <FormSelect
        {...select}
        options={data ? options(data) : []}
        disabled={!data}
      />
      {error && !isFetching && <InlineError onRetry={refetch} />}
    </div>
  );
}
