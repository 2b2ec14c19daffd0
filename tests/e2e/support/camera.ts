/** Gives the page a camera, from its next load on. It sees whatever `showToCamera` last gave it. */
export const giveCamera = (page) =>
  page.addInitScript(() => {
    navigator.mediaDevices.enumerateDevices = async () => [{ kind: 'videoinput' }];
    navigator.mediaDevices.getUserMedia = async () => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
      window.picture = canvas;
      const pen = canvas.getContext('2d');
      let frame = 0;
      setInterval(() => {
        const { size = 1, path } = window.codeInView ?? {};
        pen.resetTransform();
        pen.fillStyle = 'white';
        pen.fillRect(0, 0, 1280, 1280);
        pen.translate((canvas.width - 720) / 2, (canvas.height - 720) / 2);
        // A hand is never still, and the decoder misjudges some codes at one exact size.
        const scale = (720 - 16 * (frame++ % 4)) / size;
        pen.scale(scale, scale);
        pen.fillStyle = 'black';
        pen.fill(new Path2D(path));
      }, 200);
      return canvas.captureStream();
    };
  });

/** Turns the picture upright, once the scanner has measured it on its side. */
export async function turnCamera(page) {
  await page.waitForFunction(() => document.querySelector('video')?.currentTime > 0);
  await page.evaluate(() => Object.assign(window.picture, { width: 720, height: 1280 }));
}

/** Holds the QR code that is on `other`'s screen in front of this page's camera. */
export async function showToCamera(page, other) {
  const picture = other.getByRole('img', { name: 'QR code' }).last();
  const code = await picture.evaluate((svg) => ({
    size: svg.viewBox.baseVal.width,
    path: svg.querySelector('path').getAttribute('d'),
  }));
  await page.evaluate((code) => (window.codeInView = code), code);
}
