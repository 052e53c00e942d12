import type { SurfaceItem } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { useAddAssets, useDismiss, useRestore } from "./endpoints";
import { useTexts } from "./texts";

const ANSWERS = ["add", "dismiss", "restore"] as const;

/** The buttons for some proposals: each answer that at least one of them allows. */
export function useAnswers(
  project: string,
  proposals: SurfaceItem[],
  onDone?: () => void,
) {
  const t = useTexts();
  const mutations = {
    add: useAddAssets(),
    dismiss: useDismiss(),
    restore: useRestore(),
  };

  return ANSWERS.flatMap((answer) => {
    const [send, { isLoading }] = mutations[answer];
    const ids = proposals
      .filter(({ allowed_actions }) => allowed_actions.includes(answer))
      .map(({ _id }) => _id);

    async function onClick() {
      const { data } = await send({ params: { id: project }, body: { ids } });
      if (!data) return;
      toast.success(t(`${answer}Done`, { count: data.count }));
      onDone?.();
    }
    return ids.length ? { label: t(answer), onClick, loading: isLoading } : [];
  });
}
