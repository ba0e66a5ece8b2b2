// Keeps the latest that the program has sent.
const RETRY_MS = 500;
const OFF_AIR = {
  view: { scene: "blank", cards: [], lineup: [], seats: [], lines: [], supplies: [], countdowns: [], other_groups: [] },
  cue: null,
  serial: 0,
  has_landed: true,
  deaths: [],
  site: "",
  place: "",
  style: "",
  pictures: [],
};
const pictures = new Map();

export let air = OFF_AIR;

// The address of a picture that the view names, or "".
export function picture(name) {
  return pictures.get(name) ?? "";
}

function goOnAir(message) {
  air = message;
  for (const name of pictures.keys()) {
    if (!air.pictures.includes(name)) pictures.delete(name);
  }
}

// Calls `draw` whenever what is on the air changes. Pictures come before the view that names them.
export function listen(draw) {
  const socket = new WebSocket(`ws://${location.host}/feed`);
  socket.onmessage = (event) => {
    const message = JSON.parse(event.data);
    if (message.picture) {
      pictures.set(message.picture, message.address);
      return;
    }
    goOnAir(message);
    draw();
  };
  socket.onclose = () => {
    if (air !== OFF_AIR) {
      goOnAir(OFF_AIR);
      draw();
    }
    setTimeout(listen, RETRY_MS, draw);
  };
}
