// "Put it on my box": passes on the requests that parcel.py wrote.
import { choosePort, Unreachable, withBox } from "../../static/repl.js";

/**
 * @param {string} agent
 * @param {{ requests: string[] }} adventure
 * @param {(share: number) => void} showProgress
 * @returns {Promise<string[]>} The page's word for how it went, and perhaps a detail.
 */
export async function sendToBox(agent, { requests }, showProgress) {
  try {
    const port = await choosePort();
    if (!port) return [""];
    showProgress(0);
    return await withBox(port, async (run) => {
      for (const [done, request] of [agent, ...requests].entries()) {
        showProgress(done / (requests.length + 1));
        const [refusal, traceback] = (await run(request)).map((text) => text.trim());
        if (traceback) return ["box_error", ...traceback.split("\n").slice(-1)];
        if (refusal) return [refusal];
      }
      return ["sent"];
    });
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    return [error.message === "foreign" ? "no_answer" : error.message];
  }
}
