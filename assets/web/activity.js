/** Signing in when the page is an Activity, in a frame inside Discord. */

import { msg } from "./messages.js";
import { chooseTable } from "./welcome.js";

const USE_THE_LINK = msg("/live in Discord gives you a link instead.");
/** The host builds this file with `make activity`. */
const SDK = "./discord-sdk.js";
const GIVE_UP_MS = 20_000;
/** The waits before each further try, when many people are signing in at once. */
const RETRY_MS = [1000, 3000, 6000];

/** @returns {Promise<string>} The key to the player's table. */
export async function signIn() {
  /** @type {typeof import("@discord/embedded-app-sdk")} */
  const { DiscordSDK } = await import(SDK).catch(() => {
    throw new Error(
      `${msg("This bot's host hasn't finished setting up the Activity.")} ${USE_THE_LINK}`,
    );
  });
  const clientId = document.querySelector("meta[name=application-id]")?.getAttribute("content");
  const discord = new DiscordSDK(clientId ?? "", { disableConsoleLogOverride: true });
  await inTime(discord.ready());
  const { code } = await discord.commands
    .authorize({
      client_id: discord.clientId,
      response_type: "code",
      prompt: "none",
      scope: ["identify"],
    })
    .catch(() => {
      throw new Error(`${msg("Discord didn't sign you in.")} ${USE_THE_LINK}`);
    });
  const { accessToken, key, ticket } = await redeem(code, discord.instanceId);
  await inTime(discord.commands.authenticate({ access_token: accessToken }));
  return key ?? chooseTable(ticket);
}

/**
 * @param {string} code
 * @param {string} instance
 */
async function redeem(code, instance) {
  const post = () =>
    inTime(fetch("sign-in", { method: "POST", body: JSON.stringify({ code, instance }) }));
  let response = await post();
  for (const wait of RETRY_MS) {
    if (response.status !== 429) break;
    await new Promise((resolve) => setTimeout(resolve, wait));
    response = await post();
  }
  const answer = await response.json().catch(() => ({}));
  if (!response.ok)
    throw new Error(answer.reason ?? `${msg("Signing in failed.")} ${USE_THE_LINK}`);
  return answer;
}

/**
 * @template T
 * @param {Promise<T>} step
 * @returns {Promise<T>}
 */
function inTime(step) {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error(`${msg("Signing in didn't work.")} ${USE_THE_LINK}`));
    setTimeout(giveUp, GIVE_UP_MS);
    step.then(resolve, giveUp);
  });
}
