/** Signing in when the page is an Activity, in a frame inside Discord. */

const USE_THE_LINK = "/live in Discord gives you a link instead.";
/** The host builds this file with `make activity`. */
const SDK = "./discord-sdk.js";

/** @returns {Promise<string>} The key to the player's table. */
export async function signIn() {
  /** @type {typeof import("@discord/embedded-app-sdk")} */
  const { DiscordSDK } = await import(SDK).catch(() => {
    throw new Error(`This bot's host hasn't finished setting up the Activity. ${USE_THE_LINK}`);
  });
  const clientId = document.querySelector("meta[name=application-id]")?.getAttribute("content");
  const discord = new DiscordSDK(clientId ?? "", { disableConsoleLogOverride: true });
  await discord.ready();
  const { code } = await discord.commands
    .authorize({
      client_id: discord.clientId,
      response_type: "code",
      prompt: "none",
      scope: ["identify"],
    })
    .catch(() => {
      throw new Error(`Discord didn't sign you in. ${USE_THE_LINK}`);
    });
  const response = await fetch("sign-in", {
    method: "POST",
    body: JSON.stringify({ code, instance: discord.instanceId }),
  });
  const { reason, accessToken, key } = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(reason ?? `Signing in failed. ${USE_THE_LINK}`);
  await discord.commands.authenticate({ access_token: accessToken });
  return key;
}
