<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cargo" tilewidth="64" tileheight="64" tilecount="192" columns="32">
 <image source="cargo.png" width="2048" height="384" />
 <tile id="0" type="low cover">
  <properties>
   <property name="stamp" value="barrel" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1" type="low cover">
  <properties>
   <property name="stamp" value="apple barrel" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="2" type="low cover">
  <properties>
   <property name="stamp" value="kegs" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="3" type="low cover">
  <properties>
   <property name="stamp" value="crate" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="4" type="low cover">
  <properties>
   <property name="stamp" value="crates" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="5" type="low cover">
  <properties>
   <property name="stamp" value="sacks" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="6" type="low cover">
  <properties>
   <property name="stamp" value="jars" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="7" type="low cover">
  <properties>
   <property name="stamp" value="baskets" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="8" type="low cover">
  <properties>
   <property name="stamp" value="bale" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="9" type="low cover">
  <properties>
   <property name="stamp" value="hay bale" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="10" type="low cover">
  <properties>
   <property name="stamp" value="logs" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="11" type="low cover" />
 <tile id="12" type="low cover">
  <properties>
   <property name="stamp" value="logs upright" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="13" type="low cover">
  <properties>
   <property name="stamp" value="barrow" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="14" type="low cover" />
 <tile id="15" type="low cover">
  <properties>
   <property name="stamp" value="crate stack" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="16" type="low cover" />
 <tile id="17" type="low cover">
  <properties>
   <property name="stamp" value="barrel stack" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="18" type="low cover" />
 <tile id="19" type="low cover">
  <properties>
   <property name="stamp" value="bale stack" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="20" type="low cover" />
 <tile id="21" type="low cover">
  <properties>
   <property name="stamp" value="hay cart" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="2" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22" type="low cover" />
 <tile id="25">
  <properties>
   <property name="stamp" value="keg cart" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="2" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26" type="low cover" />
 <tile id="27" type="low cover" />
 <tile id="29" type="low cover">
  <properties>
   <property name="stamp" value="sack cart" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30" type="low cover" />
 <tile id="32">
  <properties>
   <property name="stamp" value="wagon" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44" type="low cover" />
 <tile id="47" type="low cover" />
 <tile id="48" type="low cover" />
 <tile id="49" type="low cover" />
 <tile id="50" type="low cover" />
 <tile id="51" type="low cover" />
 <tile id="52" type="low cover" />
 <tile id="53" type="low cover" />
 <tile id="54" type="low cover" />
 <tile id="58" type="low cover" />
 <tile id="59" type="low cover" />
 <tile id="61" type="low cover" />
 <tile id="62" type="low cover" />
 <tile id="64" type="low cover" />
 <tile id="65" type="low cover" />
 <tile id="96" type="low cover" />
 <tile id="97" type="low cover" />
</tileset>
