import { Loading, RowsSkeleton } from "@ronda/ui";
import { useEffect, useRef } from "react";

const DELAY_MS = 600;

interface MoreOnScrollProps {
  isLoading: boolean;
  onMore: () => unknown;
}

/** The end of a list, which asks for more once it has been in sight a moment. */
export function MoreOnScroll({ isLoading, onMore }: MoreOnScrollProps) {
  const end = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (isLoading || !end.current) return;
    let timer: number | undefined;
    const observer = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      if (entries.at(-1)?.isIntersecting) {
        timer = window.setTimeout(onMore, DELAY_MS);
      }
    });
    observer.observe(end.current);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [isLoading, onMore]);

  return (
    <div ref={end}>
      <Loading>
        <RowsSkeleton rows={3} />
      </Loading>
    </div>
  );
}
