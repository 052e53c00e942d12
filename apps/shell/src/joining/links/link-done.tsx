import Check from "@mui/icons-material/CheckRounded";
import { Prompt } from "../../sign-in/prompt";
import { MainWay } from "../../sign-in/ways-on";
import { useWayIn } from "./use-way-in";

export function LinkDone(props: { title: string; text: string }) {
  return (
    <Prompt icon={<Check />} tone="success" {...props}>
      <MainWay {...useWayIn()} />
    </Prompt>
  );
}
