import { css } from 'lit';

/** What the studios have above their panes: the name, the menus, and the tabs of a narrow screen. */
export const studioStyles = css`
  :host {
    height: 720px;
  }
  .top {
    flex-wrap: wrap;
    gap: 0 2px;
    padding: 6px 8px;
  }
  .logo {
    display: flex;
    margin-inline: 4px;
    padding: 6px;
    border-radius: var(--_radius);
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .name {
    flex: 0 1 170px;
    width: 60px;
    font-weight: 600;
  }
  .name:not(:hover, :focus) {
    border-color: transparent;
  }
  .status {
    padding-inline: 8px;
    overflow: hidden;
    font-size: 13px;
    text-align: end;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .panes[inert] > * {
    opacity: 0;
  }
  .notice.row > p {
    min-width: min(240px, 70%);
  }
  .mine .icon {
    color: var(--_muted);
  }
  .views {
    display: none;
    padding: 0;
  }
  .views > *,
  .views button {
    flex: 1;
  }

  @container (width < 820px) {
    .views {
      display: flex;
    }
    .mine {
      padding: 0;
    }
    /* The label stays for screen readers. */
    .mine span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @container (width < 560px) {
    .logo {
      display: none;
    }
    .top [aria-haspopup='menu'] {
      padding: 0 7px;
    }
    .top [aria-haspopup='menu'] > .icon {
      display: none;
    }
    .name {
      flex: 1;
    }
    .status:not(.warning) {
      display: none;
    }
    .status {
      flex: 1 0 100%;
      order: 1;
      text-align: start;
    }
  }
`;
