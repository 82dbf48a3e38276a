# Sourced by check-container.sh. It sets up a podman of its own in $scratch, which confines a container as Docker does.

# Docker's default capabilities, which are more than podman's.
capabilities=(AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE NET_RAW SETFCAP SETGID SETPCAP SETUID SYS_CHROOT)

# podman's own profile, less what Docker's refuses: new namespaces, mounting and keyrings. clone3 hides its flags
# from a filter, so it seems not to exist.
docker_like_seccomp() {
  jq '
    ["clone", "clone3", "unshare", "setns", "mount", "umount", "umount2", "pivot_root", "keyctl", "fsconfig", "fsmount",
      "fsopen", "fspick", "mount_setattr", "move_mount", "open_tree"] as $refused
    | 2114060288 as $every_namespace_flag
    | .syscalls |= map(.names -= $refused | select(.names != []))
    | .syscalls += [
        { names: ($refused - ["clone", "clone3"]), action: "SCMP_ACT_ERRNO", errnoRet: 1 },
        { names: ["clone3"], action: "SCMP_ACT_ERRNO", errnoRet: 38 },
        { names: ["clone"], action: "SCMP_ACT_ALLOW",
          args: [{ index: 0, value: $every_namespace_flag, valueTwo: 0, op: "SCMP_CMP_MASKED_EQ" }] }
      ]' /usr/share/containers/seccomp.json
}

configure_engine() {
  docker_like_seccomp >"$scratch/seccomp.json"
  # podman's default limits are higher than a machine that is itself confined may grant.
  cat >"$scratch/containers.conf" <<END
[containers]
default_capabilities = [$(printf '"%s",' "${capabilities[@]}")]
default_ulimits = ["nofile=$(ulimit -Hn):$(ulimit -Hn)", "nproc=4096:4096"]
seccomp_profile = "$scratch/seccomp.json"
log_driver = "k8s-file"
[engine]
runtime = "runc"
cgroup_manager = "cgroupfs"
events_logger = "file"
lock_type = "file"
# In seconds. By default a process lingers for five minutes after each exec.
exit_command_delay = 10
tmp_dir = "$scratch/engine"
[network]
network_backend = "netavark"
network_config_dir = "$scratch/networks"
END
  cat >"$scratch/storage.conf" <<END
[storage]
driver = "vfs"
graphroot = "$scratch/storage"
runroot = "$scratch/run"
END
  export CONTAINERS_CONF=$scratch/containers.conf CONTAINERS_STORAGE_CONF=$scratch/storage.conf
  export DOCKER_HOST=unix://$scratch/engine.sock DOCKER_CONFIG=$scratch/docker
}

# Makes a stand-in for the Dockerfile's base, so that nothing is pulled. It is Debian with this machine's Node and npm
# where the real one has them, and it reaches Debian and npm as this machine does.
make_stand_in() {
  local root=$scratch/stand-in suite npm_folder
  suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
  apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Identifier: Packages' | sort -u |
    mmdebstrap --quiet --variant=apt --include=libstdc++6,libatomic1 --dpkgopt=force-unsafe-io \
      --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' \
      --dpkgopt='path-exclude=/usr/share/locale/*' "$suite" "$root" -
  apt-config dump --format '%f "%v";%n' Acquire::http Acquire::https >"$root/etc/apt/apt.conf.d/network"
  printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"

  npm_folder=$(dirname "$(dirname "$(realpath "$(command -v npm)")")")
  install "$(node -p process.execPath)" "$root/usr/local/bin/node"
  mkdir -p "$root/usr/local/lib/node_modules"
  cp -rL "$npm_folder" "$root/usr/local/lib/node_modules/npm"
  ln -s ../lib/node_modules/npm/bin/npm-cli.js "$root/usr/local/bin/npm"
  cat /etc/ssl/certs/ca-certificates.crt ${NODE_EXTRA_CA_CERTS:+"$NODE_EXTRA_CA_CERTS"} >"$root/etc/authorities.pem"
  printf 'registry=%s\ncafile=/etc/authorities.pem\n' "$(npm config get registry)" >"$root/root/.npmrc"
  echo 'ssl_verify: /etc/authorities.pem' >"$root/root/.condarc"

  tar -C "$root" -c . | podman import --quiet --change "ENV PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    - localhost/stand-in >/dev/null
  rm -r "$root"
}

# Takes the folder to build from, and the languages. vfs would copy the whole image for each layer.
build_image() {
  install -D "$(command -v micromamba)" "$scratch/micromamba/bin/micromamba"
  tar -C "$scratch/micromamba" -c . | podman import --quiet - localhost/micromamba
  podman build --isolation chroot --network host --format docker --layers=false --pull-never --tag localhost/golf \
    --build-arg BASE=localhost/stand-in --build-arg MICROMAMBA=localhost/micromamba --build-arg "LANGUAGES=$2" "$1"
}
