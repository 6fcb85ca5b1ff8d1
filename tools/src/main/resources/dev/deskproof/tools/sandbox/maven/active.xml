<activeProfile>already-downloaded</activeProfile>
