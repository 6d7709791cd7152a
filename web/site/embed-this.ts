import { LONGEST_ADDRESS, writeFragment } from "../state/fragment.js";
import { StudyWidget } from "../widgets/study-widget.js";

/** From the folder of the site's scripts. */
const BUILDER = "../embed/";

/** Opens the builder on a figure as it stands. */
async function embed({ session, localName }: StudyWidget): Promise<void> {
  const config = { figure: localName.replace("cliolab-", ""), ...session.link };
  const address = new URL(BUILDER + (await writeFragment(config)), import.meta.url).href;
  if (address.length <= LONGEST_ADDRESS) location.assign(address);
  else {
    alert(
      "This study is too large to take along. Save it in the workbench, and open that file on the page “Teach”, under “Build an embed”.",
    );
  }
}

addEventListener("cliolab-embed-this", (event) => {
  const [widget] = event.composedPath();
  if (widget instanceof StudyWidget) void embed(widget as StudyWidget);
});
