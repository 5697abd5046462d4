//! The link that a host is given, on a machine of several adapters.
#![cfg(all(target_os = "linux", feature = "server"))]

use std::process::Command;

const ADAPTERS: &str = "
    adapter() { ip link add $1 type veth peer name $1-far; ip address add $2/24 dev $1; }
    up() { ip link set $1 up; ip link set $1-far up; }
    adapter docker0 172.17.0.1; up docker0
    adapter eth0 192.168.0.9
    adapter wlan0 10.0.0.7; up wlan0
    adapter wlan1 10.0.1.7; up wlan1
    adapter virbr0 192.168.122.1; up virbr0
    until ip link show wlan0 | grep -q 'state UP'; do sleep 0.1; done
";

/// In a network of its own, which nothing leaves.
fn link_after(routes: &str) -> String {
    let serve = "timeout 2 \"$0\" serve --listen 0.0.0.0:7878 --data-dir . | head -n 1";
    let script = format!("set -e; PATH=$PATH:/usr/sbin; {ADAPTERS} {routes}\n{serve}");
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("unshare");
    command.args(["-rn", "sh", "-c", &script, env!("CARGO_BIN_EXE_snake")]).current_dir(&folder);
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

#[test]
fn the_link_names_the_default_routes_address_and_never_a_containers_or_one_that_is_down() {
    if !Command::new("unshare").args(["-rn", "true"]).status().unwrap().success() {
        return eprintln!("skipped: this user may not make a network namespace");
    }
    assert_eq!(link_after("ip route add default via 10.0.1.1"), "http://10.0.1.7:7878\n");
    assert_eq!(link_after(""), "http://10.0.0.7:7878\n");
}
