import 'blockwright/elements/block-canvas';
import 'blockwright/elements/test-panel';
import type {} from 'blockwright/elements/react';
import { EXAMPLES } from 'blockwright/program/examples';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { createApp } from 'vue';
import Course from './Course.vue';

function Lesson() {
  const [status, setStatus] = useState('loading');
  return (
    <>
      <output>{status}</output>
      <bw-block-canvas
        id="in-react"
        project={EXAMPLES.greeter!.project}
        readonly={status === 'locked'}
        onbw-ready={() => setStatus('ready')}
        onbw-error={(event) => setStatus(event.detail.message)}
      />
      <bw-test-panel for="in-react" />
      <button onClick={() => setStatus('locked')}>Lock</button>
    </>
  );
}

// @ts-expect-error A wrong type must be noticed.
export const wrong = () => <bw-block-canvas readonly="yes" />;

createRoot(document.querySelector('#react')!).render(
  <StrictMode>
    <Lesson />
  </StrictMode>,
);
createApp(Course).mount('#vue');
